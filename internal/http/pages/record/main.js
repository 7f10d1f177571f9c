// A trade record is drawn by the server. This only prints it.

document.querySelector("button")?.addEventListener("click", () => print());
