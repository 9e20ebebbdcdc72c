/** A worker. The first Intl formatter of a Chromium process indexes all locales, which would block the page's thread. */
new Intl.NumberFormat().format(0);
new Intl.ListFormat().format([]);
close();
