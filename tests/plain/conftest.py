import textwrap

import pytest

from companion.packs.template import write_example


@pytest.fixture
def kind(tmp_path):
    """The folder that `pack new --like` writes."""

    def write(name):
        write_example(tmp_path / name, name)
        return tmp_path / name

    return write


@pytest.fixture
def written(tmp_path):
    """The folder of a pack with this YAML after its format and title, and these other files."""

    def write(yaml, version=2, **files):
        (folder := tmp_path / "mine").mkdir(exist_ok=True)
        text = textwrap.dedent(yaml).strip("\n")
        steps = "" if "steps:" in text else "\nsteps: [{title: Play}]"
        (folder / "pack.yaml").write_text(f"format: {version}\ntitle: Mine\n{text}{steps}\n")
        for name, content in files.items():
            (folder / name.replace("_", ".")).write_bytes(
                content.encode() if isinstance(content, str) else content
            )
        return folder

    return write
