# shellcheck shell=bash
# For scripts that take pictures of the real game. Sourcing this starts the script again on a private
# X server, in a scratch folder. Its argument is the program, by default the one that tools/play builds.
root=$(cd "$(dirname "$0")/.." && pwd)
program=$(realpath "${1:-$root/build/play/coyote}")
if [[ -z ${COYOTE_PRIVATE_DISPLAY:-} ]]; then
    "$root/tools/packages" pictures
    COYOTE_PRIVATE_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1920x1080x24' "$0" "$program"
fi

images=$root/docs/images
work=$(mktemp -d)
game=
trap '[[ -z $game ]] || kill "$game"; rm -rf "$work"' EXIT
mkdir -p "$images"
cd "$work" || exit
export SDL_AUDIODRIVER=dummy

# open_game WIDTH HEIGHT ARGUMENT...    Starts the game as a new user, and sets $window.
open_game() {
    local data
    data=$(mktemp -d -p "$work")
    mkdir "$data/coyote"
    echo '{"language": "en", "tool_size": 100}' >"$data/coyote/options.json"
    XDG_DATA_HOME=$data "$program" "${@:3}" &
    game=$!
    window=$(xdotool search --sync --onlyvisible --name Coyote)
    xdotool windowsize --sync "$window" "$1" "$2" windowmove "$window" 0 0 mousemove 400 20
    xdotool windowfocus "$window"
}

close_game() {
    kill "$game"
    wait "$game" || true
    game=
}
