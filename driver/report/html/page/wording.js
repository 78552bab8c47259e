// Numbers and lists in sentences.

const numberFormat = new Intl.NumberFormat("en");
const listFormat = new Intl.ListFormat("en-GB");

/** @param {number | bigint} number */
function digits(number) {
    return numberFormat.format(number);
}

/** "1 byte", "2 bytes". @param {number | bigint} count @param {string} noun */
function counted(count, noun) {
    return `${digits(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
}

/** "a, b and 3 more". @param {string[]} items @param {number} most */
function listed(items, most) {
    return listFormat.format(items.length > most ? [...items.slice(0, most), `${items.length - most} more`] : items);
}

/** @param {string} text @param {number} most */
function shortened(text, most) {
    const characters = [...text];
    return characters.length > most ? characters.slice(0, most - 1).join("") + "…" : text;
}
