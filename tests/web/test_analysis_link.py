"""The page and the library read an analysis link alike, and know the same keys."""

import json
import subprocess
from pathlib import Path
from urllib.parse import parse_qs

import demine
from demine.formats.boards.link import ANALYSIS_KEYS
from demine.web.service.analysis import Diagram

SKETCH = Path(demine.__file__).parent / "web" / "static" / "analysis" / "sketch.js"
HASHES = [
    "#mines=5&grid=xxxxx-x1xxx-x3xxx-xxxxx",
    "#left=3&rules=wrap,knight&grid=x!x-x2x-x%40x",
    "#mines=12&rules=triangles,off-by-one&grid=xxxxx-xxDxx-xxAxx",
    "#mines=4&cut=top,left&turns&grid=1xx-xx%7E",
    "#mines=2&flags=trusted&grid=1!x-xx%21",
    "#mines=3&assumed=counter&flags=unproved&doubts=4&picture=a1&grid=1xx-xxx-xx%21",
    "#left=2&flags=unproved&grid=1xx-xx%21",
    "#mines=2&assumed=standard,top,right&grid=1xx-xxx",
    "#cut=top&assumed=total,top,left&grid=1xx-xxx",
]
PROGRAM = f"""
import {{ fromHash, toDiagram, toHash }} from {json.dumps(SKETCH.as_uri())};
const sketches = {json.dumps(HASHES)}.map(fromHash);
console.log(JSON.stringify(sketches.map((sketch) => [toDiagram(sketch), toHash(sketch)])));
"""


def test_both_sides_read_the_same_position(caplog):
    answers = json.loads(subprocess.check_output(["node", "--input-type=module", "-e", PROGRAM]))
    keys = set()
    for given, (diagram, written) in zip(HASHES, answers, strict=True):
        position = Diagram(**diagram).position()
        assert demine.parse(f"/analyse{given}") == position == demine.parse(f"/analyse{written}")
        keys.update(parse_qs(written[1:], keep_blank_values=True))
    assert keys == set(ANALYSIS_KEYS)
    assert "passed over" not in caplog.text
