# shellcheck shell=bash
# Installs what the steps of `.ci/run` need. Debian's packages go into the
# system, and everything else into `target/tools`. A function called `use_...`
# puts a tool on the PATH until the step ends.

readonly TOOLS=$PWD/target/tools
readonly TYPOS=typos==1.53.0
readonly RATTLER=py-rattler==0.30.0
readonly GECKODRIVER=geckodriver=0.37.1
readonly ACTIONLINT=actionlint=1.7.12
readonly SHELLCHECK=shellcheck=0.11.0
readonly CONDA_RUST_VERSION=1.96.0
# Playwright and Selenium need this version, and Debian 12 has 18.
readonly NODE_VERSION=20
readonly PACKAGES=(
    # Linking. No `-dev` package of a library: see .cargo/config.toml.
    gcc libc6-dev libudev1
    # What winit loads when it opens a window on X11.
    libx11-6 libx11-xcb1 libxcb1 libxcursor1 libxi6 libxkbcommon-x11-0
    # The end-to-end runs.
    xvfb xdotool pulseaudio pulseaudio-utils 'libasound2t64 | libasound2'
    # The GPU path, on the driver with which Mesa imitates one.
    libegl1 libegl-mesa0 libgl1-mesa-dri
    # The Debian package, which has the date of the last commit.
    dpkg-dev desktop-file-utils git
    # The browsers' runs. WebKitGTK's also needs Xvfb.
    chromium firefox-esr webkit2gtk-driver fonts-dejavu-core
    # Their runs of online play read QR codes.
    zbar-tools
    # The test of nginx. For nginx itself, see `use_nginx`.
    curl
    # The certificates of the tests of HTTPS, and those of downloads.
    openssl ca-certificates
    # The tests of the home network and of Ray, each in a namespace.
    iproute2
    # Spelling.
    hunspell hunspell-es
    # The Python package, and the tools that pip installs.
    python3-venv
)

# Runs a command as root.
as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Installs the Debian packages that are missing.
install_packages() {
    local installed package missing=()
    # `libasound2t64` provides the old name, so of `A | B` only B is looked for.
    installed=$(dpkg-query -Wf '${db:Status-Status} ${Package} ${Provides} \n' |
        grep '^installed ' | tr , ' ')
    for package in "${PACKAGES[@]}"; do
        [[ $installed == *" ${package##* } "* ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get satisfy -qq --no-install-recommends "${missing[@]}"
}

# Installs rustfmt and clippy, which a minimal toolchain lacks.
install_components() {
    cargo fmt --version &>/dev/null || rustup component add rustfmt
    cargo clippy --version &>/dev/null || rustup component add clippy
}

# Installs some packages in a folder of their own, unless that was done before,
# and prints the folder. The first argument is the function that installs them.
install_once() {
    local installer=$1 folder
    shift
    folder=$TOOLS/$(IFS=+ && tr -s '=' - <<<"$*")
    mkdir -p "$TOOLS"
    # Two steps may be here at once. Inside `$(...)`, bash ignores `-e`.
    {
        flock 9
        if [[ ! -e $folder/complete ]]; then
            rm -rf "$folder"
            "$installer" "$folder" "$@" >&2 || return
            touch "$folder/complete"
        fi
    } 9>"$TOOLS/$installer.lock"
    echo "$folder"
}

# Installs Python packages in a folder. None of them is compiled.
from_pip() {
    python3 -m venv "$1" &&
        "$1/bin/pip" install --quiet --disable-pip-version-check \
            --only-binary :all: "${@:2}"
}

# Installs packages of conda-forge in a folder.
from_conda() {
    local rattler
    if command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --channel conda-forge --prefix "$@"
    else
        rattler=$(install_once from_pip "$RATTLER") &&
            "$rattler/bin/python" .ci/conda.py "$@"
    fi
}

# Unpacks a package of Debian's in a folder, without installing it.
from_debian() (
    mkdir -p "$1" && cd "$1" || return
    apt-get download -qq "$2" ||
        { as_root apt-get update -qq && apt-get download -qq "$2"; } || return
    dpkg-deb --extract "$2"_*.deb .
)

# The makers of typos publish it as a Python package.
use_typos() {
    PATH=$PATH:$(install_once from_pip "$TYPOS")/bin
}

# actionlint gives the scripts of a workflow to shellcheck.
use_actionlint() {
    PATH=$(install_once from_conda "$ACTIONLINT" "$SHELLCHECK")/bin:$PATH
}

# Debian has no package of Firefox's driver.
use_geckodriver() {
    command -v geckodriver >/dev/null && return
    PATH=$PATH:$(install_once from_conda "$GECKODRIVER")/bin
}

# The machine's own Node.js will do if it is new enough, and has npm.
use_node() {
    local is_new="process.exit(+(parseInt(process.versions.node) < $NODE_VERSION))"
    command -v npm >/dev/null && node --eval "$is_new" && return
    PATH=$(install_once from_conda "nodejs=$NODE_VERSION")/bin:$PATH
}

# Installing Debian's nginx would start a web server on port 80.
use_nginx() {
    PATH=$PATH:/usr/sbin
    command -v nginx >/dev/null && return
    PATH=$PATH:$(install_once from_debian nginx)/usr/sbin
}

# Makes `cargo` able to build for these targets. Where rustup cannot add them,
# that takes a toolchain from conda-forge: a whole one, as its libraries need
# its own compiler.
use_targets() {
    local target missing=() packages=("rust=$CONDA_RUST_VERSION")
    for target; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] ||
            missing+=("$target")
        packages+=("rust-std-$target=$CONDA_RUST_VERSION")
    done
    ((${#missing[@]})) || return 0
    flock target/rustup.lock timeout 120 rustup target add "${missing[@]}" &&
        return
    echo "rustup cannot add ${missing[*]}, so Rust comes from conda-forge"
    PATH=$(install_once from_conda "${packages[@]}")/bin:$PATH
}
