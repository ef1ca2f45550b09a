import pytest

from demine.board import MalformedError
from demine.web.ads import read_ads

BANNER = '[[banner]]\nfile = "a.png"\ntext = "Caf\u00e9"\n'


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "ads").mkdir()
    for name in ("ads/a.png", "ads/b.webm", "outside.png"):
        (tmp_path / name).touch()
    return tmp_path / "ads"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_list_is_read_as_windows_saves_it(folder, encoding):
    (folder / "ads.toml").write_text(BANNER, encoding, newline="\r\n")
    campaign, files = read_ads(folder)
    assert (campaign.banner[0].text, list(files)) == ("Caf\u00e9", ["a.png"])


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "lists no"),
        ("[[banner]\n", "line 1"),
        (BANNER.replace("a.png", "gone.png"), "'gone.png' is not a file"),
        (BANNER.replace("a.png", "../outside.png"), "not a file in that folder"),
        (BANNER.replace("a.png", "a.html"), "must end in"),
        (BANNER.replace("banner", "rewarded"), "must be a video"),
        (BANNER.replace("banner", "rewarded").replace("a.png", "b.webm"), "seconds"),
        (BANNER + 'link = "javascript:1"', "at banner.0.link"),
        (BANNER + "colour = 1", "at banner.0.colour"),
    ],
)
def test_a_faulty_list_is_refused_with_its_place(folder, text, words):
    (folder / "ads.toml").write_text(text)
    with pytest.raises(MalformedError, match=r"ads\.toml") as caught:
        read_ads(folder)
    assert words in str(caught.value)
