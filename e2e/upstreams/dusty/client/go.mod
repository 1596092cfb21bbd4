module example.com/acme/dusty-client

go 1.25
