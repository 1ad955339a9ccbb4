/** A text as it is compared: people type capitals and ё as they please. @param {string} text */
export const fold = (text) => text.normalize("NFC").toLowerCase().replaceAll("ё", "е");
