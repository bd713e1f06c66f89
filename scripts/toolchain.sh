# shellcheck shell=bash
# Installs what a build needs on Debian 12, and builds. Sourced by the other scripts.
# All progress goes to standard error, because the game's own output is often JSON.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cache=${REPHRASED_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/rephrased}

build_packages=(
  g++ cmake ninja-build ccache pkg-config dpkg-dev xz-utils
  libglm-dev libtomlplusplus-dev nlohmann-json3-dev libcli11-dev libtinygltf-dev
  libx11-dev libxext-dev libxcursor-dev libxi-dev libxfixes-dev libxrandr-dev libxss-dev
  libwayland-dev libxkbcommon-dev libdecor-0-dev libegl-dev libgl-dev libgles-dev libgl1-mesa-dri
  libasound2-dev libpulse-dev libudev-dev libdbus-1-dev
)

# Debian 12 lacks these, or has no build of them for Windows, so their upstream tarballs come from Debian 13.
source_packages=(libsdl3 miniaudio libstb lua5.4 imgui fmtlib magic-enum)

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

# Runs a command, and shows its output only when it fails.
quietly() {
  local output
  if ! output=$("$@" 2>&1); then
    printf '%s\n' "$output" >&2
    return 1
  fi
}

has_apt() {
  command -v apt-get >/dev/null
}

install_packages() {
  has_apt || return 0
  local installed package missing=()
  installed=$(dpkg-query --show --showformat='${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    [[ $'\n'$installed == *$'\n'"$package installed"* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Installing ${missing[*]}" >&2
  quietly as_root apt-get update
  quietly as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}"
}

# Unpacks each source package into $cache/sources/NAME. A private list leaves the system's apt alone.
fetch_sources() {
  local package missing=()
  for package in "${source_packages[@]}"; do
    [[ -d $cache/sources/$package ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  echo "Fetching the sources of ${missing[*]}" >&2

  local work=$cache/apt mirror
  rm -rf "$work"
  mkdir -p "$work/lists/partial" "$cache/sources"
  quietly as_root apt-get update
  # shellcheck disable=SC2016 # $(REPO_URI) is apt's own placeholder.
  mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror trixie main" >"$work/sources.list"
  local apt=(apt-get -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$work/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
  quietly "${apt[@]}" update
  for package in "${missing[@]}"; do
    (cd "$work" && quietly "${apt[@]}" source --download-only --tar-only "$package")
    mkdir "$work/$package"
    tar -xf "$work/${package}"_*.orig.tar.?z --strip-components=1 -C "$work/$package"
    mv "$work/$package" "$cache/sources/$package"
  done
  rm -rf "$work"
}

# build_sdl TARGET [CMAKE ARGUMENT...]: installs a static SDL into $cache/TARGET, once.
build_sdl() {
  local prefix=$cache/$1 work=$cache/$1-sdl-build
  shift
  [[ -e $prefix/sdl.done ]] && return 0
  echo "Building SDL (about two minutes, once)" >&2
  # Debian strips files that the GPU, render, camera and Vulkan parts need.
  quietly cmake -S "$cache/sources/libsdl3" -B "$work" -G Ninja -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_INSTALL_PREFIX="$prefix" -DSDL_SHARED=OFF -DSDL_STATIC=ON -DSDL_TEST_LIBRARY=OFF \
    -DSDL_GPU=OFF -DSDL_RENDER=OFF -DSDL_CAMERA=OFF -DSDL_VULKAN=OFF "$@"
  quietly cmake --build "$work" --target install
  rm -rf "$work"
  touch "$prefix/sdl.done"
}

# Debian's header-only libraries, linked into a folder of their own: mingw must never see /usr/include.
link_headers() {
  local folder=$cache/headers name
  mkdir -p "$folder/include"
  ln -sfn /usr/include/glm "$folder/glm"
  ln -sfn /usr/include/tiny_gltf.h "$folder/tiny_gltf.h"
  for name in toml++ nlohmann CLI; do ln -sfn "/usr/include/$name" "$folder/include/$name"; done
}

# configure TARGET [CMAKE ARGUMENT...]: prepares build/TARGET, unless it has all of these settings already.
configure() {
  local target=$1 folder=$root/build/$1 name
  shift
  local settings=(-DCMAKE_BUILD_TYPE=Release)
  if has_apt; then
    settings+=(-DCMAKE_PREFIX_PATH="$cache/$target" -DREPHRASED_STRICT=ON
      -DCMAKE_CXX_FLAGS_RELEASE=-O2 -DCMAKE_C_FLAGS_RELEASE=-O2
      -DFETCHCONTENT_SOURCE_DIR_MINIAUDIO="$cache/sources/miniaudio"
      -DFETCHCONTENT_SOURCE_DIR_IMGUI="$cache/sources/imgui"
      -DFETCHCONTENT_SOURCE_DIR_LUA="$cache/sources/lua5.4"
      -DFETCHCONTENT_SOURCE_DIR_FMT="$cache/sources/fmtlib"
      -DFETCHCONTENT_SOURCE_DIR_MAGIC_ENUM="$cache/sources/magic-enum"
      -DFETCHCONTENT_SOURCE_DIR_STB="$cache/sources/libstb")
    for name in GLM TOMLPLUSPLUS NLOHMANN_JSON CLI11 TINYGLTF; do
      settings+=("-DFETCHCONTENT_SOURCE_DIR_$name=$cache/headers")
    done
  fi
  if command -v ccache >/dev/null; then
    settings+=(-DCMAKE_C_COMPILER_LAUNCHER=ccache -DCMAKE_CXX_COMPILER_LAUNCHER=ccache)
  fi
  settings+=("$@")
  if [[ -e $folder/build.ninja && -e $folder/settings.txt ]] &&
    ! printf '%s\n' "${settings[@]}" | grep -vxFf "$folder/settings.txt" >/dev/null; then
    return 0
  fi
  quietly cmake -S "$root" -B "$folder" -G Ninja "${settings[@]}"
  printf '%s\n' "${settings[@]}" >"$folder/settings.txt"
}

# build TARGET [NINJA TARGET...]: silent when there is nothing to do.
build() {
  local folder=$root/build/$1
  shift
  # Relative paths let ccache serve a checkout in another folder.
  CCACHE_BASEDIR=$root ninja -C "$folder" -j "$(nproc)" "$@" |
    sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
}

prepare_sources() {
  install_packages "${build_packages[@]}"
  fetch_sources
  link_headers
}

prepare_linux() {
  has_apt || return 0
  prepare_sources
  build_sdl linux
}

build_for_windows() {
  local toolchain=-DCMAKE_TOOLCHAIN_FILE=$root/cmake/mingw.cmake
  prepare_sources
  install_packages g++-mingw-w64-x86-64-posix
  build_sdl windows "$toolchain"
  configure windows "$toolchain"
  build windows rephrased
}

# configure_sanitized address|thread: the tests, built by clang with those sanitizers. The first has the fuzzer too.
configure_sanitized() {
  local flags="-O1 -gline-tables-only -fsanitize=$1" more=-D__SANITIZE_THREAD__ fuzzer=OFF # Which clang 14 does not define.
  if [[ $1 == address ]]; then
    more="-fsanitize=undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS -fsanitize-coverage=inline-8bit-counters,pc-table"
    fuzzer=ON
  fi
  install_packages clang libclang-rt-14-dev llvm-14
  configure "$1" -DREPHRASED_TESTS=ON -DREPHRASED_FUZZ=$fuzzer -DREPHRASED_STRICT=OFF -DCMAKE_PREFIX_PATH="$cache/linux" \
    -DCMAKE_C_COMPILER=clang -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_C_FLAGS_RELEASE="$flags" -DCMAKE_CXX_FLAGS_RELEASE="$flags $more"
}

# The client that the MCP server is tested with.
install_mcp_client() {
  local folder=$root/build/mcp
  cmp -s "$root/tests/mcp/package-lock.json" "$folder/installed.json" && return 0
  command -v npm >/dev/null || install_packages nodejs npm
  mkdir -p "$folder"
  cp "$root"/tests/mcp/package*.json "$folder"
  quietly npm ci --prefix "$folder" --ignore-scripts --no-audit --no-fund
  cp "$root/tests/mcp/package-lock.json" "$folder/installed.json"
}
