package main

import "github.com/spf13/cobra"

func newRobotCommand() *cobra.Command { return &cobra.Command{Use: "robot", Hidden: true} }
