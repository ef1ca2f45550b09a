# Each *_test.cpp is one program, which exits with 0 if all its checks hold.
file(GLOB tests CONFIGURE_DEPENDS *_test.cpp)
foreach(source ${tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE demine_core)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
