"""A round of any game as a looping GIF."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

from PIL import GifImagePlugin, Image, ImageChops

from renderer.encode import png
from renderer.kit.palette import BACKDROP

MOST_FRAMES = 120

_FRAME_MS = 1200
_LAST_FRAME_MS = 4000
_PHONE_WIDTH = 400
_TALLEST = 2000
_PALETTE_SAMPLES = 8
_UNCHANGED = 255
"""The palette index that lets the frame before show through."""
_KEEP_FRAME = 1
_TRAILER = b";"

_Size = tuple[int, int]


def frames_to_keep(count: int, most: int = MOST_FRAMES) -> list[int]:
    """Which of `count` frames are worth drawing: evenly spread, with the first and the last."""
    if count <= most:
        return list(range(count))
    if most == 1:
        return [count - 1]
    return [index * (count - 1) // (most - 1) for index in range(most)]


def animate(frames: Iterable[Image.Image], most_bytes: int) -> bytes:
    """A GIF of at most `most_bytes`. To fit, it shrinks to a phone's width, then skips frames.

    Pass a generator: only a few frames are unpacked at a time. Raises ValueError if there are no
    frames, or if the limit is too small for any GIF (under a kilobyte).
    """
    packed, size = _pack(frames)
    if not packed:
        raise ValueError("A replay needs at least one frame.")
    palette = _shared_palette(packed, size)
    for count, width in _attempts(min(len(packed), MOST_FRAMES), size[0]):
        kept = (_unpack(packed[index], size) for index in frames_to_keep(len(packed), count))
        gif = bytearray()
        for block in _blocks((_shrink(frame, width) for frame in kept), count, palette):
            gif += block
            if len(gif) > most_bytes:
                break
        else:
            return bytes(gif)
    raise ValueError(f"No GIF fits in {most_bytes} bytes.")


def _pack(frames: Iterable[Image.Image]) -> tuple[list[bytes], _Size]:
    """The frames as PNGs, thinned if they keep coming, and a size that holds any of them."""
    packed: list[bytes] = []
    width = height = 0
    stride, skipped = 1, None
    for index, frame in enumerate(map(_no_taller, frames)):
        width, height = max(width, frame.width), max(height, frame.height)
        if len(packed) == 2 * MOST_FRAMES:
            packed, stride = packed[::2], stride * 2
        skipped = frame if index % stride else None
        if skipped is None:
            packed.append(png(frame))
    if skipped is not None:
        packed.append(png(skipped))
    return packed, (width, height)


def _no_taller(frame: Image.Image) -> Image.Image:
    """Every frame gets the size of the largest, and the palette is made from several at once."""
    if frame.height <= _TALLEST:
        return frame
    return _shrink(frame, max(1, frame.width * _TALLEST // frame.height))


def _unpack(data: bytes, size: _Size) -> Image.Image:
    canvas = Image.new("RGB", size, BACKDROP)
    with Image.open(BytesIO(data)) as frame:
        canvas.paste(frame, ((size[0] - frame.width) // 2, 0))
    return canvas


def _shrink(frame: Image.Image, width: int) -> Image.Image:
    height = max(1, frame.height * width // frame.width)
    return frame.resize((width, height), Image.Resampling.HAMMING)


def _shared_palette(packed: Sequence[bytes], size: _Size) -> Image.Image:
    """One palette for all frames, so that what stays still neither flickers nor takes space."""
    samples = frames_to_keep(len(packed), _PALETTE_SAMPLES)
    width, height = max(1, size[0] // 2), max(1, size[1] // 2)
    sheet = Image.new("RGB", (width, height * len(samples)))
    for row, index in enumerate(samples):
        sample = _unpack(packed[index], size).resize((width, height), Image.Resampling.NEAREST)
        sheet.paste(sample, (0, row * height))
    return sheet.quantize(_UNCHANGED, Image.Quantize.MEDIANCUT).crop((0, 0, 1, 1))


def _attempts(count: int, width: int) -> Iterator[tuple[int, int]]:
    """Numbers of frames and widths, from the best to the smallest."""
    yield count, width
    while count > 1 or width > 1:
        if width > _PHONE_WIDTH:
            width = max(_PHONE_WIDTH, width * 3 // 4)
        elif count > 1:
            count //= 2
        else:
            width //= 2
        yield count, width


def _blocks(frames: Iterable[Image.Image], count: int, palette: Image.Image) -> Iterator[bytes]:
    """The GIF piece by piece. Pillow's `save_all` would hold every frame in memory."""
    colours = (palette.getpalette() or [])[: 3 * _UNCHANGED]
    before = None
    for number, frame in enumerate(frames, 1):
        indexed = frame.quantize(palette=palette, dither=Image.Dither.NONE)
        indexes = Image.frombytes("L", indexed.size, indexed.tobytes())
        indexed.putpalette(colours + [0] * (3 * 256 - len(colours)))
        if before is None:
            yield from GifImagePlugin.getheader(indexed, info={"loop": 0, "optimize": False})[0]
        else:
            same = ImageChops.difference(indexes, before).point([255] + [0] * 255, "1")
            indexed.paste(_UNCHANGED, mask=same)
        yield from GifImagePlugin.getdata(
            indexed,
            duration=_LAST_FRAME_MS if number == count else _FRAME_MS,
            transparency=_UNCHANGED,
            disposal=_KEEP_FRAME,
        )
        before = indexes
    yield _TRAILER
