package service

func assumption(*call, none) (bool, error) { return false, nil }

func proof(*call, ofRun) (bool, error) { return false, nil }
