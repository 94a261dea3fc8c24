import weakref
from io import BytesIO
from random import Random

import pytest
from PIL import Image, ImageSequence

from renderer.kit.palette import BACKDROP
from renderer.replay import MOST_FRAMES, animate, frames_to_keep

RED, GREEN, BLUE = (200, 0, 0), (0, 200, 0), (0, 0, 200)


def flat(colour, size=(20, 20)):
    return Image.new("RGB", size, colour)


def shown(gif):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(gif)))]


def test_it_loops_in_order_and_rests_on_the_last_frame():
    gif = animate(map(flat, [RED, GREEN, GREEN, RED, BLUE]), 100_000)

    assert [frame.getpixel((5, 5)) for frame in shown(gif)] == [RED, GREEN, GREEN, RED, BLUE]
    image = Image.open(BytesIO(gif))
    assert image.info["loop"] == 0
    first = image.info["duration"]
    image.seek(4)
    assert image.info["duration"] > first


def test_a_small_frame_leaves_nothing_of_a_large_one_behind():
    _, small = shown(animate([flat(RED, (30, 40)), flat(GREEN, (10, 10))], 100_000))

    assert small.size == (30, 40)
    assert small.getpixel((15, 5)) == GREEN
    assert small.getpixel((15, 30)) == BACKDROP


@pytest.mark.parametrize("limit", [1024, 5_000, 40_000, 150_000])
def test_it_keeps_within_the_limit_even_for_noise(limit):
    rng = Random(1)
    noise = [Image.frombytes("L", (500, 40), rng.randbytes(20_000)) for _ in range(7)]

    gif = animate([*noise, flat(BLUE, (500, 40))], limit)

    assert len(gif) <= limit
    assert shown(gif)[-1].getpixel((0, 0)) == BLUE


@pytest.mark.parametrize("count", [240, 241, 242, 700])
def test_a_long_round_is_thinned_and_never_held_in_memory(count):
    drawn = []

    def frames():
        for index in range(count):
            assert sum(frame() is not None for frame in drawn[-20:]) <= 2
            frame = flat(RED if index == 0 else BLUE if index == count - 1 else GREEN)
            drawn.append(weakref.ref(frame))
            yield frame

    colours = [frame.getpixel((0, 0)) for frame in shown(animate(frames(), 100_000))]

    assert colours == [RED, *[GREEN] * (MOST_FRAMES - 2), BLUE]


@pytest.mark.parametrize("count", [1, 2, MOST_FRAMES, MOST_FRAMES + 1, 999])
def test_frames_to_keep_run_from_first_to_last(count):
    kept = frames_to_keep(count)

    assert kept == sorted(set(kept))
    assert (kept[0], kept[-1], len(kept)) == (0, count - 1, min(count, MOST_FRAMES))


def test_the_impossible_is_an_error():
    with pytest.raises(ValueError, match="at least one frame"):
        animate([], 100_000)
    with pytest.raises(ValueError, match="No GIF fits"):
        animate([flat(RED)], 10)
