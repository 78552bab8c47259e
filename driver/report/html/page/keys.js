// The keys of the findings' view.

/** The row that a key asks for, if any. @param {KeyboardEvent} event @param {FindingList} list */
function rowForKey({ key, target }, list) {
    const { index, rowsInSight } = list;
    if (key === "j") return index + 1;
    if (key === "k") return index - 1;
    // Elsewhere these scroll.
    if (target !== list.element && target !== document.body) return undefined;
    return {
        ArrowDown: index + 1,
        ArrowUp: index - 1,
        PageDown: index + rowsInSight,
        PageUp: index - rowsInSight,
        Home: 0,
        End: list.findings.length - 1,
    }[key];
}

/** Whether the key was used. @param {KeyboardEvent} event @param {FindingList} list @param {HTMLInputElement} search */
function actOnKey(event, list, search) {
    const { key, target } = event;
    const focus = (/** @type {HTMLElement} */ element) => {
        element.focus();
        return true;
    };
    if (target === search) return ["Enter", "ArrowDown", "Escape"].includes(key) && focus(list.element);
    if (target instanceof HTMLSelectElement) return false;
    if (key === "/") {
        search.select();
        return focus(search);
    }
    if (key === "Escape") return focus(list.element);
    if (key === "Enter" && target === list.element) return focus(byId("detail"));
    const row = rowForKey(event, list);
    if (row !== undefined) list.choose(row);
    return row !== undefined;
}

/** @param {FindingList} list @param {HTMLInputElement} search */
function listenToKeys(list, search) {
    document.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || byId("findings-view").hidden) return;
        if (actOnKey(event, list, search)) event.preventDefault();
    });
}
