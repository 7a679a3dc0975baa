-- Null follows the visitor's choice or browser, and mails use the site's default.
alter table users add language text;
