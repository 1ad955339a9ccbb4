"""A build replaces only what a build made, and only when it has succeeded."""

import errno
import os
import shutil
import signal
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest

from rulebook.errors import InputError
from rulebook.publish.folder import LEDGER, STAGING, ZIP, files_in, staged
from rulebook.terminal.output import write_file
from rulebook.text.words import Words
from small_book import write_files


def publish(folder, **files):
    with staged(folder) as staging:
        for name, text in files.items():
            (staging / name).mkdir()
            (staging / name / "page.html").write_text(text)


def contents(folder):
    return {name: (folder / name).read_text() for name in files_in(folder) if name != LEDGER}


def test_a_rebuild_drops_stale_pages_and_keeps_the_users_files(tmp_path):
    publish(tmp_path, old="1", kept="1")
    (tmp_path / "CNAME").write_text("mine")
    publish(tmp_path, kept="2")
    assert contents(tmp_path) == {"CNAME": "mine", "kept/page.html": "2"}
    assert not (tmp_path / "old").exists()


def test_a_users_file_is_never_overwritten(tmp_path):
    publish(tmp_path, first="1")
    (tmp_path / "second").mkdir()
    (tmp_path / "second/page.html").write_text("mine")
    with pytest.raises(InputError, match="second"):
        publish(tmp_path, first="2", second="2")
    assert contents(tmp_path) == {"first/page.html": "1", "second/page.html": "mine"}


def test_a_folder_that_we_did_not_make_is_refused(rulebook, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    done = rulebook("build", "-o", tmp_path)
    assert done.code == 2
    assert str(tmp_path) in done.err
    assert contents(tmp_path) == {"thesis.txt": "mine"}
    assert "this is a file" in rulebook("build", "-o", tmp_path / "thesis.txt").err
    assert "новую или пустую папку" in rulebook("build", "-o", tmp_path, "--lang", "ru").err


MISTAKES = {
    "diagrams/gwyddbwyll/friday.toml": 'kind = "set-up"\nposition = "9/8"',
    "docs/en/a.md": '# Club\n\n{{ figure("nothing") }}\n[[zzz]]\n[a](nowhere.md)',
    "docs/en/b.md": "# Fridays",
    "docs/ru/b.md": "# Пятницы\n\n{% if %}",
}


@pytest.mark.slow
def test_a_failed_build_tells_each_mistake_once_and_keeps_the_last_site(small_book, tmp_path):
    """The untranslated page fails in both languages' processes, and the last in Russian alone."""
    site, club = tmp_path / "site", write_files(tmp_path / "club", MISTAKES)
    publish(site, en="good")
    done = small_book.run("build", "-o", site, "--content", club)
    assert done.returncode == 2
    for told in (
        "rulebook: 5 mistakes",
        "friday.toml: position",
        "a.md:3: no example 'nothing'",
        "a.md:4: ",
        "a.md:5: ",
        "b.md:3: the template has a mistake",
    ):
        assert done.stderr.count(told) == 1, done.stderr
    assert contents(site) == {"en/page.html": "good"}


@pytest.mark.slow
def test_a_copy_of_one_of_our_scripts_gets_one_warning(small_book, tmp_path):
    club = write_files(tmp_path / "club", {"docs/assets/js/saved.js": "const Saved = {};"})
    done = small_book.run("build", "-o", tmp_path / "site", "--content", club, "--no-pdf")
    assert done.returncode == 0
    assert done.stderr.count("saved.js has the name of one of the site’s own scripts") == 1


def test_a_site_that_has_its_zip_but_no_list_is_ours(tmp_path):
    publish(tmp_path, old="1")
    (tmp_path / LEDGER).rename(tmp_path / "index.html")
    with zipfile.ZipFile(tmp_path / ZIP, "w") as archive:
        for name in ("index.html", "old/page.html"):
            archive.writestr(f"rulebook/{name}", "")
    publish(tmp_path, new="2")
    assert contents(tmp_path) == {"new/page.html": "2"}


def test_what_a_build_killed_while_copying_left_is_swept_away(tmp_path):
    (tmp_path / f"{STAGING}x/en").mkdir(parents=True)
    publish(tmp_path, en="1")
    assert sorted(it.name for it in tmp_path.iterdir()) == [LEDGER, "en"]


@pytest.mark.slow
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"] if os.name == "posix" else [])
def test_a_stopped_build_leaves_no_process_and_the_last_site_alone(small_book, tmp_path, stop):
    site, scratch = tmp_path / "site", tmp_path / "scratch"
    scratch.mkdir()
    publish(site, en="good")
    env = {**small_book.env, "TMPDIR": str(scratch)}
    with subprocess.Popen(
        small_book.command("build", "-o", site),
        stderr=subprocess.PIPE,
        env=env,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as build:
        assert any(b"pages" in line for line in build.stderr)
        build.send_signal(getattr(signal, stop))
        # The pipe closes only once every process of the build is gone.
        rest = build.stderr.read().decode()
    assert build.returncode != 0
    assert "Traceback" not in rest
    assert sorted(it.name for it in site.iterdir()) == [LEDGER, "en"]
    assert contents(site) == {"en/page.html": "good"}
    assert stop == "SIGKILL" or not any(scratch.iterdir())


def test_a_write_that_fails_half_way_leaves_the_file_that_was_there(tmp_path, monkeypatch):
    def fill_the_disk(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "card.pdf").write_text("good")
    monkeypatch.setattr(Path, "write_bytes", fill_the_disk)
    with pytest.raises(InputError, match="No space left"):
        write_file(tmp_path / "card.pdf", b"new")
    assert contents(tmp_path) == {"card.pdf": "good"}


def test_writing_follows_a_link_and_keeps_the_files_mode(tmp_path):
    file, link = tmp_path / "card.pdf", tmp_path / "link.pdf"
    file.touch(0o600)
    mode = file.stat().st_mode
    link.symlink_to(file)
    write_file(link, b"new")
    assert (file.read_text(), file.stat().st_mode, link.is_symlink()) == ("new", mode, True)


def test_a_full_disk_is_one_line_that_names_the_folder(tmp_path, monkeypatch):
    def no_room(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    publish(tmp_path, en="good")
    with pytest.raises(InputError) as scratch, staged(tmp_path):
        no_room()
    assert scratch.value.place == tempfile.gettempdir()
    monkeypatch.setattr(shutil, "copyfile", no_room)
    with pytest.raises(InputError) as output:
        publish(tmp_path, en="new", ru="new")
    told = f"{tmp_path}: there is no room left on this disk; free some space and build again"
    assert output.value.explain(Words.load("en")) == told
    assert contents(tmp_path) == {"en/page.html": "good"}


@pytest.mark.parametrize("held", ["a", "c", "gone"])
def test_a_file_held_open_on_windows_leaves_the_whole_site_as_it_was(tmp_path, monkeypatch, held):
    def replace(source, target, real=Path.replace):
        if tmp_path / held / "page.html" in (source, target):
            raise PermissionError(errno.EACCES, "used by another process")
        return real(source, target)

    publish(tmp_path, a="1", c="1", gone="1")
    before = contents(tmp_path)
    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(InputError, match=rf"{held}.page\.html: publish\.folder\.held"):
        publish(tmp_path, a="2", b="2", c="2")
    assert contents(tmp_path) == before
