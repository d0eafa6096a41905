import logging
import ssl
import sys
from types import SimpleNamespace

import aiohttp
import pytest

from bot.cli.certificates import explain_tls_failure
from bot.cli.logs import start_logging
from bot.settings import Settings
from tests.cli.test_logs import restored_logging  # noqa: F401 (a fixture)

HOST = SimpleNamespace(host="discord.com", port=443, ssl=True, is_ssl=True)
NO_ISSUER = 20, "unable to get local issuer certificate"


def refused(code, message):
    cause = ssl.SSLCertVerificationError(1, message)
    cause.verify_code, cause.verify_message = code, message
    return aiohttp.ClientConnectorCertificateError(HOST, cause)


@pytest.mark.parametrize(
    ("system", "reason", "cure"),
    [
        ("darwin", NO_ISSUER, "Install Certificates.command"),
        ("darwin", (19, "self-signed certificate in certificate chain"), "Install Certificates"),
        ("linux", NO_ISSUER, "ca-certificates"),
        ("win32", NO_ISSUER, "makes Windows fetch them"),
        ("linux", (9, "certificate is not yet valid"), "clock says"),
        ("linux", (10, "certificate has expired"), "clock says"),
        ("darwin", (62, "Hostname mismatch"), "Most likely a proxy"),
    ],
)
def test_the_cure_fits_the_reason_and_the_system(system, reason, cure, monkeypatch):
    monkeypatch.setattr(sys, "platform", system)
    explanation = explain_tls_failure(refused(*reason))
    assert explanation.startswith(f"The certificate of discord.com is not trusted ({reason[1]}).")
    assert cure in explanation


def test_a_handshake_that_fails_before_any_certificate_blames_what_is_in_between():
    error = aiohttp.ClientConnectorSSLError(HOST, ssl.SSLError(1, "wrong version number"))
    assert "a proxy, a firewall" in explain_tls_failure(error)


def test_a_failure_that_discord_py_only_logs_gets_the_cure_too(capsys):
    start_logging(Settings(), "secret")
    logging.getLogger("discord.shard").error("Shard %s failed.", 0, exc_info=refused(*NO_ISSUER))
    (line,) = capsys.readouterr().err.splitlines()
    assert "Shard 0 failed. The certificate of discord.com is not trusted" in line
