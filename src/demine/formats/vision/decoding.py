"""A picture file to its pixels, or a clear refusal."""

import io
import struct
import warnings
from contextlib import suppress

from PIL import ExifTags, Image

from demine.board import MalformedError
from demine.formats.vision.pixels import Pixels, check_size, too_large

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP")
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, struct.error)
# By EXIF's orientation, from 2.
_TURNS = dict(enumerate(map(Image.Transpose, (0, 3, 1, 5, 4, 6, 2)), 2))


def decode(data: bytes) -> Pixels:
    """The picture in sRGB, the right way up. Its size is checked before any pixel is unpacked."""
    try:
        with warnings.catch_warnings():
            # Pillow warns of odd metadata, and of sizes far past our own limit.
            warnings.simplefilter("ignore")
            image = Image.open(io.BytesIO(data), formats=_FORMATS)
            check_size(*image.size)
            if frame := _webp_frame(image):
                return Pixels(*image.size, frame)
            image.load()
            rgb = _in_srgb(_as_rgb(_upright(image)), image.info.get("icc_profile"))
            return Pixels(*rgb.size, _bytes_of(rgb))
    except Image.DecompressionBombError:
        raise too_large("is") from None
    except MalformedError:
        raise
    except _DAMAGE:
        raise MalformedError("The picture is damaged or incomplete. Save it again.") from None


def _webp_frame(image: Image.Image) -> bytes | None:
    """A plain WebP as its decoder leaves it. Two more copies would take a third as long again."""
    is_plain = getattr(image, "rawmode", None) == "RGBX" and not {"exif", "xmp", "icc_profile"} & {
        *image.info
    }
    # This is no public part of Pillow, so it may be gone.
    next_frame = getattr(image, "_get_next", None)
    return next_frame()[0] if is_plain and next_frame else None


def _bytes_of(image: Image.Image) -> bytes:
    """`tobytes` would take twice the fresh memory, which costs more than the copying."""
    file, rows = io.BytesIO(), 16_000 // image.width + 1
    file.seek(3 * image.width * image.height - 1)
    file.write(b"\0")
    file.seek(0)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        file.write(strip.tobytes("raw", "RGB"))
    return file.getvalue()


def _upright(image: Image.Image) -> Image.Image:
    """Only the pixels matter, so metadata that cannot be read is left aside."""
    try:
        turn = _TURNS.get(image.getexif().get(ExifTags.Base.Orientation, 1))
    except (*_DAMAGE, TypeError, LookupError):
        turn = None
    return image if turn is None else image.transpose(turn)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Macs and iPhones save a screenshot in the colours of their display."""
    if profile:
        from PIL import ImageCms

        with suppress(ImageCms.PyCMSError, *_DAMAGE):
            srgb = ImageCms.createProfile("sRGB")
            ImageCms.profileToProfile(image, io.BytesIO(profile), srgb, inPlace=True)
    return image


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        image = image.point(lambda level: level / 257).convert("L")
    if image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255):
        return image
    if image.has_transparency_data:
        # What a window's shadow hides is arbitrary, and could look like edges.
        layer = image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(layer, mask=layer)
    return image if image.mode == "RGB" else image.convert("RGB")
