# shellcheck shell=bash
# Finds or gets the programs that the tests need, and names them in the environment:
#   LIFEBOARD_CHROMIUM        the browser's path
#   LIFEBOARD_FIREFOX         likewise
#   LIFEBOARD_WEBKIT          the path of WebKitGTK's WebDriver, which is run under xvfb-run
#   LIFEBOARD_PYTHON          the path of a Python that has NumPy and pandas
#   LIFEBOARD_TEST_POSTGRES   the JDBC URL of a server on which the tests may create schemas
# A variable that is already set is left as it is.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/lifeboard

say() { echo "bin/${0##*/}: $*" >&2; }

left_out=

leave_out() {
  if [[ -n ${CI:-} ]]; then
    say "No $1 could be had, and in CI its tests must run."
    exit 1
  fi
  say "No $1 could be had, so its tests will be left out."
  left_out+=" $1"
}

# Fails where there is no apt, or no right to use it without a password.
install_debian() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  command -v apt-get >/dev/null || return 1
  if [[ $EUID -ne 0 ]]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo -n "${as_root[@]}")
  fi
  say "Installing Debian's $*."
  # Old lists name browsers that are too old for Playwright.
  "${as_root[@]}" apt-get -qq update >&2 || true
  "${as_root[@]}" apt-get -qq install -y --no-install-recommends "$@" >&2
}

# Installs packages in a folder of the cache that is named after the first.
install_conda() {
  command -v micromamba >/dev/null || return 1
  say "Installing conda-forge's $* in $cache."
  micromamba create -q -y -p "$cache/$1" -c conda-forge "$@" >&2
}

# Arguments: the oldest version that will do, and programs. Prints the first that runs and will do.
browser_on_path() {
  local name version
  for name in "${@:2}"; do
    # Ubuntu's may be only a stub that asks for a snap.
    if version=$("$name" --version 2>/dev/null) && [[ $version =~ ([0-9]+)\. ]] && ((BASH_REMATCH[1] >= $1)); then
      command -v "$name"
      return
    fi
  done
  return 1
}

# The headless shell runs the tests in half the time of the whole browser.
chromium_on_path() { browser_on_path 0 chromium-headless-shell chromium chromium-browser google-chrome; }

# Playwright cannot drive an older one.
firefox_on_path() { browser_on_path 143 firefox-esr firefox; }

download_chromium() {
  say "Using Playwright's Chromium, downloaded to $cache."
  ./mvnw -B -q -pl server -am test-compile dependency:build-classpath \
    -Dmdep.outputFile=target/test.classpath >&2 &&
    PLAYWRIGHT_BROWSERS_PATH=$cache/browsers "${JAVA_HOME:+$JAVA_HOME/bin/}java" \
      -cp "$(cat server/target/test.classpath)" com.microsoft.playwright.CLI \
      install --no-shell chromium >&2 &&
    find "$cache/browsers" -type f \
      \( -name chrome -o -name Chromium -o -name 'Google Chrome for Testing' \) | sort | tail -1 |
    grep .
}

provide_chromium() {
  if [[ -z ${LIFEBOARD_CHROMIUM:-} ]]; then
    LIFEBOARD_CHROMIUM=$(chromium_on_path || { install_debian chromium-headless-shell && chromium_on_path; } ||
      download_chromium) || {
      say "The browser tests need Chromium, and none could be had. Put one on PATH."
      exit 1
    }
  fi
  export LIFEBOARD_CHROMIUM PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD=1
  say "Browser tests use $LIFEBOARD_CHROMIUM."
}

provide_firefox() {
  [[ -z ${LIFEBOARD_FIREFOX:-} ]] || return 0
  if LIFEBOARD_FIREFOX=$(firefox_on_path || { install_debian firefox-esr && firefox_on_path; }); then
    export LIFEBOARD_FIREFOX
  else
    leave_out Firefox
  fi
}

webkit_on_path() { command -v xvfb-run >/dev/null && command -v WebKitWebDriver; }

provide_webkit() {
  [[ -z ${LIFEBOARD_WEBKIT:-} ]] || return 0
  if LIFEBOARD_WEBKIT=$(webkit_on_path || { install_debian webkit2gtk-driver xvfb xauth && webkit_on_path; }); then
    export LIFEBOARD_WEBKIT
  else
    leave_out WebKit
  fi
}

find_python() {
  local python
  for python in python3 /usr/bin/python3 "$cache/python/bin/python3"; do
    if "$python" -c 'import numpy, pandas' >/dev/null 2>&1; then
      command -v "$python"
      return
    fi
  done
  return 1
}

provide_python() {
  [[ -z ${LIFEBOARD_PYTHON:-} ]] || return 0
  if LIFEBOARD_PYTHON=$(find_python || {
    install_debian python3-numpy python3-pandas || install_conda python numpy pandas
    find_python
  }); then
    export LIFEBOARD_PYTHON
  else
    leave_out Python
  fi
}

# Prints the folder of PostgreSQL's server programs.
find_postgres() {
  local initdb
  for initdb in "$(command -v initdb)" /usr/lib/postgresql/*/bin/initdb "$cache/postgresql/bin/initdb"; do
    if [[ -x $initdb ]]; then
      dirname "$initdb"
      return
    fi
  done
  return 1
}

# PostgreSQL refuses to run as root.
run_postgres_tool() {
  local as_owner=(env)
  [[ $EUID -ne 0 ]] || as_owner=(runuser -u nobody --)
  (cd "$postgres_home" && "${as_owner[@]}" "$postgres_bin/$1" -D data "${@:2}" >>tools.log 2>&1)
}

start_postgres() {
  local password port
  postgres_home=$(mktemp -d)
  password=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  echo "$password" >"$postgres_home/password"
  [[ $EUID -ne 0 ]] || chown -R nobody "$postgres_home"
  if run_postgres_tool initdb -U lifeboard -A scram-sha-256 --pwfile=password -E UTF8 --no-locale --no-sync; then
    for _ in 1 2 3 4 5; do
      port=$((20000 + RANDOM % 10000))
      if run_postgres_tool pg_ctl -w -o "-h 127.0.0.1 -p $port -k ''" start; then
        export LIFEBOARD_TEST_POSTGRES="jdbc:postgresql://127.0.0.1:$port/postgres?user=lifeboard&password=$password"
        say "Started a private PostgreSQL on 127.0.0.1:$port."
        return
      fi
    done
  fi
  cat "$postgres_home/tools.log" >&2
  return 1
}

stop_postgres() {
  if [[ -n ${postgres_home:-} ]]; then
    run_postgres_tool pg_ctl -w -m immediate stop || true
    rm -rf "$postgres_home"
  fi
}

provide_postgres() {
  [[ -z ${LIFEBOARD_TEST_POSTGRES:-} ]] || return 0
  find_postgres >/dev/null || install_debian postgresql || install_conda postgresql || true
  if postgres_bin=$(find_postgres) && start_postgres; then
    return
  fi
  leave_out PostgreSQL
}
