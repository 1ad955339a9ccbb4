import re

import pytest

from rulebook.content import Content
from rulebook.errors import InputError
from rulebook.site.bundles import Bundles, copied_scripts


def club_with(folder, scripts):
    for name, text in scripts.items():
        file = folder / f"docs/assets/js/{name}.js"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8")
    return Content(folder)


def joined(content, names, site):
    bundles = Bundles(content)
    address = bundles.address("js", names)
    bundles.write(site)
    return (site / address).read_text("utf-8")


def entries(script):
    return re.findall(r"^// Generated from engine/web/(\S+)\.\w+ ", script, re.MULTILINE)


def test_what_widgets_share_comes_first_and_once(tmp_path):
    asked = ["gwyddbwyll/judge", "gwyddbwyll/lab/lab", "gwyddbwyll/house/sign"]
    assert entries(joined(Content(), asked, tmp_path)) == [
        "widgets/globals",
        "games/gwyddbwyll/house/globals",
        "games/gwyddbwyll/judge",
        "games/gwyddbwyll/lab/lab",
    ]


def test_a_clubs_script_follows_the_globals_as_it_is_written(tmp_path):
    own = 'Widgets.mount("quiz", () => {});  // Ours.\n'
    content = club_with(tmp_path, {"gwyddbwyll/quiz": own})
    script = joined(content, ["gwyddbwyll/quiz"], tmp_path)
    assert entries(script) == ["widgets/globals"]
    assert script.endswith(own)
    assert copied_scripts(content) == []


def test_a_clubs_scripts_may_name_one_another(tmp_path):
    scripts = {
        "a": "/* global Marks */\n",
        "b": "/* exported Marks */\n",
        "c": "/* exported C */\n",
    }
    script = joined(club_with(tmp_path, scripts), ["a"], tmp_path)
    assert script.endswith(f"{scripts['b']}\n{scripts['a']}")
    assert scripts["c"] not in script


def test_a_released_list_of_inner_scripts_gives_the_bundle(tmp_path):
    released = ["link-state", "picker", "gwyddbwyll/ruling", "gwyddbwyll/judge"]
    assert joined(Content(), released, tmp_path) == joined(Content(), released[-1:], tmp_path)


@pytest.mark.parametrize("name", ["gwyddbwyll/rules", "gwyddbwyll/judge", "widgets"])
def test_a_copy_of_our_script_is_reported_and_left_out(tmp_path, name):
    content = club_with(tmp_path, {name: "const copied = 1;"})
    assert copied_scripts(content) == [tmp_path / f"docs/assets/js/{name}.js"]
    assert "copied = 1" not in joined(content, [name, "gwyddbwyll/judge"], tmp_path)


def test_a_missing_script_is_named(tmp_path):
    with pytest.raises(InputError, match=r"docs/assets/js/qiuz\.js"):
        joined(Content(), ["qiuz"], tmp_path)
