#!/usr/bin/env bash
# Runs a command with TEST_DATABASE_URL pointing at a throwaway PostgreSQL on loopback, from Debian's packages.
set -euo pipefail

bin=$(find /usr/lib/postgresql -name initdb -printf '%h\n' | sort -V | tail -n 1)
data=$(mktemp -d)
as_owner=()
# PostgreSQL refuses to run as root.
if [ "$(id -u)" = 0 ]; then
  chown postgres "$data"
  as_owner=(runuser -u postgres --)
fi
postgres() { (cd "$data" && "${as_owner[@]}" "$bin/$1" "${@:2}" >/dev/null); }
trap 'postgres pg_ctl stop -D db -m immediate || true; rm -rf "$data"' EXIT

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close(); })')
postgres initdb -D db -U postgres --auth=trust --encoding=UTF8 --locale=C.UTF-8
postgres pg_ctl start -w -D db -l log -o "-p $port -c listen_addresses=127.0.0.1 -c unix_socket_directories=$data"

TEST_DATABASE_URL="postgres://postgres@127.0.0.1:$port/postgres" "$@"
