"""Bytes to values and back: typed boards, other programs' files, replays and screenshots."""
