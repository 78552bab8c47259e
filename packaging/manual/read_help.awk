# Reads `cudalint --help` for the other scripts here, which print in their END.
#
#   summary, usage
#   1..options   names (with spaces between), value, choices, repeats, help, group
#   1..commands  command, synopsis, commandHelp
#   1..remarks   remark

function trimmed(text) {
    gsub(/^ +| +$/, "", text)
    return text
}

# A plain replacement: awks differ in what a backslash means to gsub.
function replaced(text, old, new,    done, at) {
    while ((at = index(text, old)) > 0) {
        done = done substr(text, 1, at - 1) new
        text = substr(text, at + length(old))
    }
    return done text
}

function addOption(head, text,    words) {
    options++
    group[options] = heading
    help[options] = text
    gsub(/, +-/, ",-", head)
    repeats[options] = sub(/ \.\.\.$/, "", head)
    split(head, words, " ")
    names[options] = replaced(words[1], ",", " ")
    value[options] = words[2]
    if (index(words[2], "|")) choices[options] = replaced(words[2], "|", " ")
}

function addCommand(line,    words) {
    commands++
    synopsis[commands] = line
    if (match(line, /  +/)) {
        synopsis[commands] = substr(line, 1, RSTART - 1)
        commandHelp[commands] = substr(line, RSTART + RLENGTH)
    }
    split(line, words, " ")
    command[commands] = words[2]
}

# What to offer for an option's value: choice, file, folder, checks or nothing.
function completionOf(i) {
    if (choices[i] != "") return "choice"
    if (value[i] == "FILE") return "file"
    if (value[i] == "DIR") return "folder"
    return value[i] == "LIST" ? "checks" : "nothing"
}

NR == 1 { summary = trimmed($0); next }
/^(Usage: )?cudalint \[/ { usage = trimmed($0); sub(/^Usage: /, "", usage); next }
/^[A-Z][A-Za-z ]*:$/ { heading = substr($0, 1, length($0) - 1); next }
/^ *$/ { next }

# An option that is too long for its column has its help on the next line.
column && match($0, /[^ ]/) && RSTART >= column {
    if (heading == "Commands") commandHelp[commands] = trimmed(commandHelp[commands] " " trimmed($0))
    else {
        if (unsure != "") { options--; addOption(unsure, "") }
        help[options] = trimmed(help[options] " " trimmed($0))
    }
    unsure = ""
    next
}
/^ +-/ {
    # The first option is --help, which shows the column.
    if (!column) column = match($0, /  [A-Z]/) + 2
    addOption(trimmed(substr($0, 1, column - 1)), trimmed(substr($0, column)))
    unsure = trimmed($0) ~ /[^,]  / ? "" : trimmed($0)
    next
}
heading == "Commands" && /^ *cudalint [a-z]/ { addCommand(trimmed($0)); next }
/^[^ ]/ { remark[++remarks] = trimmed($0) }
