#!/bin/sh
# Installs Acey Dicey for this user: the app, a menu entry and the acey-dicey command.
# Saved games are kept elsewhere, and are never touched.
set -eu

here=$(cd "$(dirname "$0")" && pwd -P)
app=$HOME/.local/lib/acey-dicey
link=$HOME/.local/bin/acey-dicey
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/acey-dicey.desktop
icons=$data/icons/hicolor

link_is_ours() {
    [ "$(readlink "$link")" = "$app/acey-dicey" ]
}

case $* in
"") ;;
--uninstall)
    if link_is_ours; then rm "$link"; fi
    rm -rf "$app" "$entry" "$icons"/*/apps/acey-dicey.png
    echo "Acey Dicey is removed. Your saved games are kept."
    exit
    ;;
*)
    echo "usage: install.sh [--uninstall]" >&2
    exit 2
    ;;
esac

if [ ! -d "$here/_internal" ]; then
    echo "Run the install.sh that is in the unpacked app, beside the acey-dicey program." >&2
    exit 1
fi

# Copy first, so that a full disk leaves the old version working.
mkdir -p "$(dirname "$app")" "$(dirname "$link")" "$(dirname "$entry")"
rm -rf "$app.new"
cp -RP "$here" "$app.new"
rm -rf "$app"
mv "$app.new" "$app"

drawn=$app/_internal/resources/icon
for size in 16 32 48 128 256; do
    icon=$drawn/icon-$size.png
    [ "$size" != 256 ] || icon=$drawn/icon.png
    mkdir -p "$icons/${size}x$size/apps"
    cp "$icon" "$icons/${size}x$size/apps/acey-dicey.png"
done
# A desktop looks for new icons when this folder's date changes.
touch "$icons"

# Exec is unescaped twice, as a string and then as a command, and % starts a field code.
quoted=$(printf '%s' "$app/acey-dicey" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
{
    grep -v '^Exec=' "$app/acey-dicey.desktop"
    printf 'Exec="%s"\n' "$quoted"
} >"$entry"

if [ ! -e "$link" ]; then
    ln -sf "$app/acey-dicey" "$link"
elif ! link_is_ours; then
    printf '%s\n' "$link belongs to another copy, and is left as it is."
fi
printf '%s\n' "Acey Dicey is in your applications menu. You can delete the download." \
    "To remove it: \"$app/install.sh\" --uninstall"
