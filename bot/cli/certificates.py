"""Say how to mend a secure connection to Discord that has failed."""

import sys
from datetime import UTC, datetime

import aiohttp

# OpenSSL's reasons to refuse a certificate.
NOT_YET_VALID, EXPIRED, SELF_SIGNED, OTHER_HOST = 9, 10, 18, 62

PROXY = (
    "a proxy, a virus scanner or a network's sign-in page answers in Discord's place: "
    "let the bot past it, or set SSL_CERT_FILE in the environment to a file with its certificate"
)
ROOTS_BY_SYSTEM = {
    "darwin": 'run "Install Certificates.command" in this Python\'s folder under /Applications',
    "win32": "open https://discord.com once in Edge, which makes Windows fetch them",
}
ROOTS_ELSEWHERE = "install or update the system's ca-certificates package"


def explain_tls_failure(error: aiohttp.ClientSSLError) -> str:
    """Return what went wrong with the connection, and the cure that fits it."""
    if not isinstance(error, aiohttp.ClientConnectorCertificateError):
        return (
            f"No secure connection to {error.host} can be made: "
            "check whether a proxy, a firewall or a virus scanner is in the way."
        )
    cause = error.certificate_error
    reason = getattr(cause, "verify_message", "no reason given").rstrip(".")
    cure = _cure(getattr(cause, "verify_code", None))
    return f"The certificate of {error.host} is not trusted ({reason}). {cure}."


def _cure(code: int | None) -> str:
    roots = ROOTS_BY_SYSTEM.get(sys.platform, ROOTS_ELSEWHERE)
    if code in (NOT_YET_VALID, EXPIRED):
        now = f"{datetime.now(UTC):%Y-%m-%d %H:%M} UTC"
        return (
            f"This machine's clock says {now}: set it right. "
            f"If it is right, the root certificates are old: {roots}"
        )
    if code in (SELF_SIGNED, OTHER_HOST):
        return f"Most likely {PROXY}"
    return f"Python may lack the root certificates: {roots}. Otherwise {PROXY}"
