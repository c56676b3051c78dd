# shellcheck shell=bash
# The installer's changes to files that belong to other programs. Each can be repeated.

# Raspberry Pi OS swaps, and boots with the memory cgroup off, which makes MemorySwapMax= do nothing.
# enable_memory_cgroup BOOT_FOLDER
enable_memory_cgroup() {
    local file options
    for file in "$1/firmware/cmdline.txt" "$1/cmdline.txt"; do
        # Since Bookworm the second file only says where the first is.
        grep -qs 'root=' "$file" || continue
        options=$(head -n 1 "$file" | tr -d '\r')
        [[ " $options " != *" cgroup_enable=memory "* ]] || return 0
        # A Pi does not boot from half a line, so the file is replaced in one step.
        { echo "$options cgroup_enable=memory" && tail -n +2 "$file"; } >"$file.new"
        sync "$file.new"
        mv "$file.new" "$file"
        sync --file-system "$file"
        say "From the next start-up, what the microphone hears is kept out of swap ($file)."
        return
    done
}

# Left to itself, NetworkManager starts a hotspot whenever the router drops out, and never goes back.
# forbid_autoconnect PROFILE_FILE
forbid_autoconnect() {
    sed -i -e '/^autoconnect/d' -e '/^\[connection\]$/a autoconnect=false' "$1"
}
