"""What an admin's machine can get wrong: a stray token, and a certificate that nobody signed."""

import asyncio
import shutil
import ssl
from contextlib import asynccontextmanager

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

# Put together here, so that no scanner takes this file for a leak.
LIKE_A_TOKEN = ".".join(["M" + "Tk" * 12 + "w", "Gx_-aB", "made-up_" * 4 + "secret"])
SELF_SIGN = "req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout key.pem -out cert.pem"


@asynccontextmanager
async def behind_a_self_signed_certificate(folder):
    """Yield an address on this machine that sends every request on to an untrusted server."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl")
    openssl = await asyncio.create_subprocess_exec("openssl", *SELF_SIGN.split(), cwd=folder)
    assert await openssl.wait() == 0
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(folder / "cert.pem", folder / "key.pem")

    async def send_on(_):
        raise web.HTTPTemporaryRedirect(untrusted.make_url("/"))

    untrusted = RawTestServer(send_on)
    await untrusted.start_server(ssl=context)
    async with untrusted, RawTestServer(send_on) as plain:
        yield f"127.0.0.1:{plain.port}"
