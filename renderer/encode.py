"""Images as the bytes that are uploaded."""

from io import BytesIO

from PIL.Image import Image


def png(image: Image) -> bytes:
    buffer = BytesIO()
    image.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()
