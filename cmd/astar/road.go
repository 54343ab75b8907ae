package main

import "github.com/spf13/cobra"

func newRoadCommand() *cobra.Command { return &cobra.Command{Use: "road", Hidden: true} }
