import "./late-theme.js";
import "../book/terms.js";
import "../book/notes.js";
import "./language.js";
import "../search/box.js";
import "../publish/offline.js";
import "../paper/home-screen.js";
