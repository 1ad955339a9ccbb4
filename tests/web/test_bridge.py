import pytest

from bridge import JavaScriptError, Module

SOURCE = """
export async function echo(it) { console.log("noise"); return it; }
export function refuse() { throw new RangeError("no such roll"); }
export function end() { process.exit(3); }
"""


def test_a_call_gives_its_own_result_after_any_failure(tmp_path):
    module = Module(tmp_path / "модуль #1.mjs")
    module.path.write_text(SOURCE, "utf-8")
    text = "Рыцарь\n\r\u2028\x00\ud83d😀"
    for name, told in (("refuse", "RangeError: no such roll"), ("end", "code 3")):
        with pytest.raises(JavaScriptError, match=told):
            module.call(name)
        assert module.call("echo", [text, None]) == [text, None]
