"""What serve.py says when it cannot do its work."""

import socket

import pytest

from backtrack.site import folders, main, serving


@pytest.fixture
def busy_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """Put only these shell scripts on PATH, on a machine where nothing was built yet."""
    monkeypatch.setattr(folders, "CACHE", tmp_path / "cache")
    monkeypatch.setenv("PATH", str(tmp_path))

    def install(scripts):
        for name, script in scripts.items():
            (tmp_path / name).write_text(f"#!/bin/sh\n{script}")
            (tmp_path / name).chmod(0o755)

    return install


def test_a_busy_port(busy_port, capsys):
    assert main(["--port", str(busy_port), "--no-browser"]) == 2
    assert f"Port {busy_port} is already in use" in capsys.readouterr().err


def test_with_no_port_given_a_busy_one_is_passed_over(busy_port, monkeypatch):
    monkeypatch.setattr(serving, "USUAL_PORTS", [busy_port, 0])
    with serving._listen(None) as server:
        assert server.server_address[0] == "127.0.0.1"
        assert server.server_port != busy_port


@pytest.mark.parametrize("port", ["-1", "65536"])
def test_a_number_that_is_no_port(port, capsys):
    assert main(["--port", port]) == 2
    assert "up to 65535" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("scripts", "message"),
    [
        ({}, "`node` was not found. Install Node 20"),
        ({"node": "echo v18.19.0"}, "Node v18.19.0 is too old"),
        ({"node": "echo v22.1.0"}, "`npm` was not found"),
        ({"node": "echo v22.1.0", "npm": "echo ENOTFOUND >&2; exit 1"}, "network up?\nENOTFOUND"),
    ],
)
def test_trouble_with_node(programs, scripts, message, tmp_path, capsys):
    programs(scripts)
    assert main(["--build", str(tmp_path / "site")]) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "site").exists()
