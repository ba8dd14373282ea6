#!/bin/sh
# The sandbox in which `battle` runs other people's bots. It needs Linux and bubblewrap.
# A bot gets its own folder, an empty /tmp and the system's programs: no other file, process or network.
# For an interpreter that is not under /usr, copy this file, add a --ro-bind line for the interpreter,
# add it to PATH, and give `--wrap "sh sandbox.sh"`.
set -- -- "$@"

# The logs and other entrants, where they lie inside the bot's folder.
while IFS= read -r hidden; do
  [ -z "$hidden" ] || set -- --tmpfs "$BATTLE_BOT_FOLDER/$hidden" "$@"
done <<END
$BATTLE_BOT_HIDDEN
END
set -- --bind "$BATTLE_BOT_FOLDER" "$BATTLE_BOT_FOLDER" "$@"

# The system's programs, their settings, and the Node.js that runs battle.
for path in /usr /bin /lib /lib64 /etc/alternatives /etc/ld.so.cache \
  /etc/java* /etc/crypto-policies /etc/mono /etc/php /etc/R "$BATTLE_NODE"; do
  set -- --ro-bind-try "$path" "$path" "$@"
done

exec bwrap \
  --unshare-all --die-with-parent --cap-drop ALL \
  --clearenv --setenv PATH "/usr/local/bin:/usr/bin:/bin:${BATTLE_NODE%/*}" --setenv HOME /tmp --setenv LANG C.UTF-8 \
  --proc /proc --dev /dev --tmpfs /tmp \
  "$@"
