# The Home Assistant add-on. Vosk has no wheel for Alpine, which add-ons usually build on.
# Every home builds it anew, so the image and the packages are pinned: see docs/home-assistant.md.
FROM debian:bookworm-20260803-slim
RUN apt-get update \
    && apt-get install -y --no-install-recommends ca-certificates espeak-ng libatomic1 python3-venv \
    && rm -rf /var/lib/apt/lists/*
RUN --mount=target=/src,rw python3 -m venv /opt/kortspill \
    && PIP_CONSTRAINT=/src/addon-constraints.txt \
    /opt/kortspill/bin/pip install --no-cache-dir --prefer-binary "/src[home-assistant,piper,whisper]"
ENV PATH=/opt/kortspill/bin:$PATH KORTSPILL_HOME=/data KORTSPILL_MODELS=/data/models LANG=C.UTF-8
CMD ["python", "-m", "kortspill.cli.addon"]
