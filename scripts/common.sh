# shellcheck shell=bash
# Shared by play, test and install. Nothing here reads standard input or writes standard output:
# those belong to the companion, as in `scripts/play --script - --json`.

ROOT=$(cd "$(dirname "$(realpath "${BASH_SOURCE[0]}")")/.." && pwd)
# shellcheck disable=SC2034
PLAY_PACKAGES=(ca-certificates espeak-ng libatomic1 libportaudio2)

say() { printf '%s\n' "$*" >&2; }

fail() {
    say "$(basename "$0"): $*"
    exit 1
}

is_installed() { [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed ]]; }

is_raspberry_pi() { grep -qs 'Raspberry Pi' /proc/device-tree/model; }

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120 "$@")
    if ((EUID == 0)); then "${command[@]}"; else sudo "${command[@]}"; fi </dev/null >&2
}

# Installs those that are missing, and fails if one still is. Never removes another package to make room.
install_packages() {
    local name missing=() failed=() install=(install --yes --no-install-recommends --no-remove)
    if ! command -v apt-get >/dev/null; then
        say "This is not Debian or Ubuntu. Install your system's versions of: $*"
        return 1
    fi
    for name; do is_installed "$name" || missing+=("$name"); done
    ((${#missing[@]})) || return 0
    if ((EUID != 0)) && ! { command -v sudo >/dev/null && sudo true; }; then
        say "Ask an administrator to run: apt-get install ${missing[*]}"
        return 1
    fi
    say "Installing system packages: ${missing[*]}"
    apt_get update || true
    apt_get "${install[@]}" "${missing[@]}" && return
    for name in "${missing[@]}"; do apt_get "${install[@]}" "$name" || failed+=("$name"); done
    ((${#failed[@]} == 0)) && return
    say "Could not install: ${failed[*]}"
    return 1
}

find_python() {
    local python candidates=(python3 /usr/bin/python3 python3.13 python3.12 python3.11)
    # Debian's lgpio serves only Debian's Python.
    is_installed python3-lgpio && candidates=(/usr/bin/python3)
    for python in "${candidates[@]}"; do
        if "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11) or sys.maxsize < 2**32)' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    return 1
}

create_environment() {
    local python options=(--clear)
    find_python >/dev/null || install_packages python3 python3-venv || true
    python=$(find_python) || fail "needs a 64-bit Python 3.11 or later, with its venv module"
    is_installed python3-lgpio && options+=(--system-site-packages)
    "$python" -m venv "${options[@]}" "$1" >&2 || fail "could not make a Python environment in $1"
}

# uv is several times faster. pip is the fallback, since only it reads a mirror or proxy from pip.conf.
install_python_packages() {
    local python=$1/bin/python
    shift
    {
        [[ -x ${python%/*}/uv ]] || "$python" -m pip install --quiet --disable-pip-version-check \
            --requirement "$ROOT/requirements/installer.txt" || return
        UV_SYSTEM_CERTS=1 UV_HTTP_TIMEOUT=${UV_HTTP_TIMEOUT:-180} \
            "${python%/*}/uv" pip install --python "$python" --compile-bytecode --no-deps "$@" ||
            "$python" -m pip install --disable-pip-version-check --no-deps "$@"
    } </dev/null >&2
}

# prepare_checkout NAME PACKAGE...: system packages, and requirements/NAME.txt in .venv. Done once for each
# state of the pins, so that a later start needs no network.
prepare_checkout() {
    local name=$1 venv=$ROOT/.venv wanted
    shift
    wanted=$(cat "$ROOT/pyproject.toml" "$ROOT/requirements/$name.txt" - <<<"$ROOT $*" | cksum)
    [[ -x $venv/bin/python && $(cat "$venv/ready-to-$name" 2>/dev/null) == "$wanted" ]] && return

    if is_raspberry_pi; then set -- "$@" python3-lgpio; fi
    install_packages "$@" || say "Going on without them."
    # An environment does not survive a move of its folder, or an upgrade of the system's Python.
    if ! "$venv/bin/python" -c 'import pip' 2>/dev/null || [[ $(cat "$venv/location" 2>/dev/null || echo "$ROOT") != "$ROOT" ]]; then
        create_environment "$venv"
    fi
    echo "$ROOT" >"$venv/location"
    say "Installing Python packages in $venv"
    install_python_packages "$venv" --requirement "$ROOT/requirements/$name.txt" --editable "$ROOT" ||
        fail "could not install the Python packages; check the network and run it again"
    "$venv/bin/python" -m compileall -q "$ROOT/companion" >&2 || true
    echo "$wanted" >"$venv/ready-to-$name"
}
