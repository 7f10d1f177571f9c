-- Run with psql as a superuser, with the new role's password in DARI_DB_PASSWORD.
\getenv password DARI_DB_PASSWORD
CREATE ROLE dari LOGIN PASSWORD :'password';
CREATE DATABASE dari OWNER dari ENCODING 'UTF8' TEMPLATE template0;
-- So that Dari can see, and raise an alert for, another role's old transaction.
GRANT pg_read_all_stats TO dari;
