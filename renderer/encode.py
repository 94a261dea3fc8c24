"""Images as the bytes that are uploaded."""

import struct
import zlib

from PIL.Image import Image

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_EIGHT_BIT_RGB = bytes((8, 2, 0, 0, 0))
_LEVEL = 3


def png(image: Image) -> bytes:
    """A lossless PNG, without transparency.

    Pillow tries each row filter on every row and has no switch to stop it. Flat artwork packs
    smaller with no filter at all, in a fraction of the time, and zlib lets other threads run.
    """
    if image.mode != "RGB":
        image = image.convert("RGB")
    # Each row must start with a zero for "no filter": the padding of the row above supplies it.
    padded = image.tobytes("raw", "RGB", 3 * image.width + 1)
    packer = zlib.compressobj(_LEVEL)
    rows = packer.compress(b"\0") + packer.compress(memoryview(padded)[:-1]) + packer.flush()
    header = struct.pack(">II", *image.size) + _EIGHT_BIT_RGB
    return _SIGNATURE + _chunk(b"IHDR", header) + _chunk(b"IDAT", rows) + _chunk(b"IEND", b"")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
