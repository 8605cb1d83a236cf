// Start the page, or say why it does not work. Any browser must be able to run this, so it is ES5.
//
// The message is in the page from the start, and shows unless this marks the page `working`.

(function () {
  var page = document.documentElement;
  // The newest of what the pages use: Chromium 94 and Safari 15.4 have it.
  var isNewEnough = "HTMLDialogElement" in window && "hasOwn" in Object && "at" in [];

  function fail() {
    page.removeAttribute("data-working");
  }

  page.setAttribute("data-working", "");
  // An event without an error is an extension's, or a notice that something was resized twice.
  addEventListener("error", function (event) {
    if (event.error) fail();
  });
  addEventListener("unhandledrejection", fail);
  document.addEventListener("DOMContentLoaded", function () {
    var script = document.createElement("script");
    var message = document.getElementById("fault");
    if (isNewEnough) {
      script.type = "module";
      script.src = "/page/main.js";
      script.onerror = fail;
      document.head.appendChild(script);
    } else if (message) {
      message.textContent = message.getAttribute("data-too-old");
      fail();
    }
  });
})();
