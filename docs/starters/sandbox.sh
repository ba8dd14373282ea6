#!/bin/sh
# For `battle arena --wrap "sh sandbox.sh"`, on Linux with bubblewrap.
# A bot gets its own folder, an empty /tmp and the system's programs: no other file, process or network.
# For an interpreter that is not under /usr, add a --ro-bind line for it, and add it to PATH.
exec bwrap \
  --unshare-all --die-with-parent --cap-drop ALL \
  --clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin --setenv HOME /tmp --setenv LANG C.UTF-8 \
  --ro-bind /usr /usr \
  --ro-bind-try /bin /bin --ro-bind-try /lib /lib --ro-bind-try /lib64 /lib64 \
  --ro-bind-try /etc/alternatives /etc/alternatives --ro-bind-try /etc/ld.so.cache /etc/ld.so.cache \
  --proc /proc --dev /dev --tmpfs /tmp \
  --bind "$BATTLE_BOT_FOLDER" "$BATTLE_BOT_FOLDER" \
  -- "$@"
