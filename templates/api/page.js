const search = document.getElementById("search");
const rows = [...document.querySelectorAll("tbody tr")].map((row) => [row, row.textContent.toLowerCase()]);

function filter() {
  const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  for (const [row, text] of rows) row.hidden = !words.every((word) => text.includes(word));
  for (const section of document.querySelectorAll("section")) {
    section.hidden = words.length > 0 && !section.querySelector("tbody tr:not([hidden])");
  }
  const shown = rows.filter(([row]) => !row.hidden).length;
  document.getElementById("count").textContent = words.length ? `${shown} of ${rows.length} rows` : "";
}

search.addEventListener("input", filter);
if (search.value) filter();  // Typed while the page was loading.
