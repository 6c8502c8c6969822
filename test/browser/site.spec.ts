// The booking site. Its tests share one service and one browser.
import './site-businesses.js';
import './site-choosing.js';
import './site-once.js';
import './widget.js';
