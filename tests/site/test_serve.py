import http.client
import signal
import socket
import subprocess
import sys
import time
from contextlib import closing, suppress

from support.site import Parsed


def test_a_preview_follows_each_change_and_outlives_it(showcase):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]

    def wait_for(words, *, present=True, path="/"):
        text, deadline = "", time.monotonic() + 120
        while server.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), closing(http.client.HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
                connection.request("GET", path)
                text = Parsed(connection.getresponse().read().decode()).text
                if (words in text) == present:
                    return
            time.sleep(0.2)
        raise AssertionError(f"{words!r}: {text[:2000]}")

    showcase.edit("specs/GEMM.md", "[-4.0%]", "[-3.0%]")
    command = [sys.executable, "-m", "kledger", "serve", "-a", f"127.0.0.1:{port}"]
    server = subprocess.Popen(command, cwd=showcase.root)
    try:
        wait_for("error[number-wrong]", path="/ledger/rows/GEMM.html")
        showcase.edit("specs/GEMM.md", "[-3.0%]", "[-4.0%]")
        wait_for("The gate fails", present=False)
        showcase.edit("kernels/tile.h", "4", "16")
        wait_for("error[evidence-stale]")
        showcase.edit("evidence/GEMM/wide/table.md", "950", "951")
        wait_for("error[evidence-altered]", path="/ledger/findings.html")
        showcase.write("kledger.toml", "specs = [")
        wait_for("The gate could not run")
        showcase.write("kledger.toml", 'title = "Mended"')
        wait_for("Mended")
    finally:
        server.send_signal(signal.SIGINT)
        try:
            server.wait(60)
        finally:
            server.kill()


def test_an_address_that_is_taken(scratch):
    scratch.spec()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = scratch.kledger("serve", "-a", f"127.0.0.1:{taken.getsockname()[1]}")
    assert (result.status, "another program is serving" in result.err) == (2, True)
