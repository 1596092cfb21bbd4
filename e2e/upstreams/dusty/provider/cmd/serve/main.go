package main

import "terraform-provider-dusty/internal/server"

func main() { server.Run() }
