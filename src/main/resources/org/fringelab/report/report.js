// Copies the text beside a button. Where the clipboard is closed to the page, the text stays selected.
addEventListener("click", async (event) => {
  const button = event.target.closest("button.copy");
  if (!button) return;
  const source = button.closest(".copyable").querySelector("code, pre");
  try {
    await navigator.clipboard.writeText(source.textContent);
    button.dataset.state = "copied";
    setTimeout(() => delete button.dataset.state, 1500);
  } catch {
    source.hidden = false;
    getSelection().selectAllChildren(source);
  }
});

// Paper cannot be unfolded.
addEventListener("beforeprint", () => document.querySelectorAll("details.prints").forEach((fold) => (fold.open = true)));
