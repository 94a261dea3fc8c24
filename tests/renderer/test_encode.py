from io import BytesIO
from random import Random

import pytest
from PIL import Image

from renderer.encode import png


@pytest.mark.parametrize("size", [(1, 1), (1, 9), (7, 3), (801, 40)])
@pytest.mark.parametrize("mode", ["RGB", "RGBA", "L"])
def test_png_keeps_every_pixel(size, mode):
    image = Image.frombytes(mode, size, Random(1).randbytes(size[0] * size[1] * len(mode)))

    data = png(image)

    Image.open(BytesIO(data)).verify()
    decoded = Image.open(BytesIO(data))
    assert (decoded.format, decoded.size) == ("PNG", size)
    assert decoded.tobytes() == image.convert("RGB").tobytes()
