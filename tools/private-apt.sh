# shellcheck shell=bash
# An apt with sources and lists of its own, which leaves the system's as they are.

# debian_source TYPE LABEL [SUITE]: a line of sources.list for the mirror that the system uses for
# the archive with that label, and for its suite unless another is given. Fails if it uses none.
debian_source() {
    local mirror suite
    # shellcheck disable=SC2016 # apt fills these in
    read -r mirror suite < <(apt-get indextargets --format '$(REPO_URI) $(RELEASE)' "Label: $2") &&
        echo "$1 [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror ${3:-$suite} main"
}

# private_apt FOLDER ARGUMENT...: runs apt-get with FOLDER/sources.list, as if nothing were installed.
private_apt() {
    local folder=$1
    shift
    mkdir -p "$folder"/{lists/partial,cache/archives/partial,sources}
    : >"$folder/status"
    apt-get -q -o "Dir::Etc::SourceList=$folder/sources.list" \
        -o "Dir::Etc::SourceParts=$folder/sources" -o "Dir::State::Lists=$folder/lists" \
        -o "Dir::State::status=$folder/status" -o "Dir::Cache=$folder/cache" "$@"
}
