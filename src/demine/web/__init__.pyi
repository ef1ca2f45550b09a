from . import listening as listening
from .ads import read_ads as read_ads
from .app import create_app as create_app
