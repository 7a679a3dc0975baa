-- A device's name is put into words when it is read. Those that browsers gave are taken apart.
alter table sessions add device_system text;
update sessions
  set device_name = split_part(device_name, ' on ', 1), device_system = split_part(device_name, ' on ', 2)
  where device_kind <> 'tv' and device_name like '% on %';
update sessions set device_name = ''
  where device_name = case device_kind when 'tv' then 'TV or headset' else 'Unknown device' end;
