"""A self-signed certificate, without which a phone's browser offers no microphone."""

import contextlib
import ssl
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from kortspill.storage.files import write_atomically

#: iOS refuses one that lasts longer than 825 days.
LIFETIME = timedelta(days=800)
A_DAY = timedelta(days=1)


def tls_context(path: Path, hosts: Iterable[str]) -> ssl.SSLContext:
    """Load the certificate in `path`, or make one for `hosts` if there is none that holds.

    A phone accepts one certificate, whatever names are in it, so a new address makes no new one.
    """
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    with contextlib.suppress(OSError, ValueError):
        old = x509.load_pem_x509_certificate(path.read_bytes())
        if old.not_valid_after_utc > datetime.now(UTC) + A_DAY:
            context.load_cert_chain(path)
            return context
    write_atomically(path, _key_and_certificate({_name(host) for host in hosts if host.isascii()}))
    context.load_cert_chain(path)
    return context


def _name(host: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(ip_address(host))
    except ValueError:
        return x509.DNSName(host)


def _key_and_certificate(names: Iterable[x509.GeneralName]) -> str:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    subject = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "kortspill")])
    certificate = (
        x509.CertificateBuilder()
        .subject_name(subject)
        .issuer_name(subject)
        .public_key(key.public_key())
        .serial_number(x509.random_serial_number())
        .not_valid_before(now - A_DAY)
        .not_valid_after(now + LIFETIME)
        .add_extension(x509.SubjectAlternativeName(names), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    return (private + certificate.public_bytes(Encoding.PEM)).decode()
