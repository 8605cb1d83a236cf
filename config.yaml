# The Home Assistant add-on. The Supervisor builds from the folder that this file is in, and sees
# nothing outside it, so that folder is the repository's root.
name: Kortspill
slug: kortspill
version: "0.4.0"
description: A Norwegian card table for your voice satellites
arch: [amd64, aarch64]
homeassistant: "2026.11.0"
discovery: [wyoming]
# To ask for the home network's address, which the phones' links must hold.
hassio_api: true
# Open web UI lists the tables' links, which must stay out of the log.
ingress: true
ingress_port: 8099
ports:
  10751/tcp: 10751
backup_exclude: ["*/models", "*/voices"]
options:
  engine: ask
  voice: ask
  phones: false
  allow_hosts: []
schema:
  engine: list(ask|vosk|auto|whisper)
  voice: list(ask|espeak|piper)
  phones: bool
  allow_hosts: [str]
