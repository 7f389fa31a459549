#!/usr/bin/env bash
# Gradescope runs this once, as root, to build its image. Ubuntu's own Node is too old.
set -euo pipefail
apt-get update
apt-get install -y --no-install-recommends ca-certificates curl default-jdk-headless
curl -fsSL https://nodejs.org/dist/v22.12.0/node-v22.12.0-linux-x64.tar.gz | tar -xz -C /usr/local --strip-components=1
npm install --global /autograder/source/hindsight-games-*.tgz
