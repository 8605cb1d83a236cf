import subprocess
import sys
from pathlib import Path

SKIPPING = {
    "test_marked.py": "@pytest.mark.skip('no model')\ndef test(): pass",
    "test_inside.py": "def test(): pytest.skip('no voice')",
    "test_whole_file.py": "pytest.importorskip('absent_library')",
}


def test_every_kind_of_skip_fails_with_its_reason(tmp_path):
    for name, code in SKIPPING.items():
        (tmp_path / name).write_text(f"import pytest\n{code}\n")
    options = ["-p", "tests.no_skips", "--disable-plugin-autoload", "--rootdir", tmp_path]
    command = [sys.executable, "-m", "pytest", *options, "--continue-on-collection-errors"]
    root = Path(__file__).parent.parent
    result = subprocess.run([*command, tmp_path], cwd=root, capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stdout.count("\n--no-skips: ") == len(SKIPPING)
    assert "no voice" in result.stdout
